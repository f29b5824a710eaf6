core_sources = files(
  'kz-error.c',
  'kz-kazuhasami.c',
  'kz-key-file.c',
  'kz-message.c',
  'kz-position.c',
  'kz-reversi.c',
  'kz-rules.c',
  'kz-seat.c',
  'kz-text.c',
)
subdir('concentration')
subdir('mines')
subdir('record')
subdir('reply')

core_lib = static_library('kz-core', core_sources, dependencies: [glib_dep, math_dep])
core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: '.',
  dependencies: [glib_dep, math_dep],
)
