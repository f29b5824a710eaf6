engine_sources = files('kz-engine.c', 'kz-perft.c', 'kz-review.c')
subdir('kazuhasami')
subdir('reversi')

engine_lib = static_library('kz-engine', engine_sources,
  dependencies: [core_dep, gio_dep],
  # The searches are measurably faster for it.
  override_options: get_option('optimization') == '2' ? ['optimization=3'] : [],
)
engine_dep = declare_dependency(
  link_with: engine_lib,
  include_directories: '.',
  dependencies: [core_dep, gio_dep],
)
