engine_sources = files(
  'kz-deal.c',
  'kz-engine.c',
  'kz-perft.c',
  'kz-puzzle-text.c',
  'kz-puzzle.c',
  'kz-puzzles.c',
  'kz-rating.c',
  'kz-search.c',
  'kz-series.c',
)
engine_sources += gnome.compile_resources('kz-puzzles-resources', 'puzzles.gresource.xml',
                                          c_name: 'kz_puzzles')
engine_parts = []
# The searches are measurably faster for it.
engine_options = get_option('optimization') == '2' ? ['optimization=3'] : []
subdir('kazuhasami')
subdir('reversi')

engine_lib = static_library('kz-engine', engine_sources,
  dependencies: [rules_dep, gio_dep, math_dep],
  link_whole: engine_parts,
  override_options: engine_options,
)
engine_dep = declare_dependency(
  link_with: engine_lib,
  include_directories: '.',
  dependencies: [rules_dep, gio_dep],
)
