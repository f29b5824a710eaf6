engine_sources += files(
  'kz-reversi-engine.c',
  'kz-reversi-kernel-avx2.c',
  'kz-reversi-kernel-plain.c',
  'kz-reversi-line.c',
  'kz-reversi-patterns.c',
  'kz-reversi-root.c',
  'kz-reversi-table.c',
  'kz-reversi-weak-play.c',
)
engine_sources += gnome.compile_resources(
  'kz-reversi-resources', 'kz-reversi.gresource.xml',
  c_name: 'kz_reversi',
)
