engine_sources += files(
  'kz-bounds.c',
  'kz-ends.c',
  'kz-features.c',
  'kz-glance.c',
  'kz-kazuhasami-engine.c',
  'kz-lanes.c',
  'kz-last-moves.c',
  'kz-net.c',
  'kz-ordering.c',
  'kz-policy.c',
  'kz-shipped-net.c',
  'kz-sliced.c',
  'kz-solver.c',
  'kz-state.c',
  'kz-tree.c',
)
engine_sources += gnome.compile_resources('kz-kazuhasami-resources', 'kazuhasami.gresource.xml',
                                          c_name: 'kz_kazuhasami')
