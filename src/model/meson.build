model_lib = static_library('kz-model',
  'kz-analysis.c',
  'kz-card-game.c',
  'kz-game.c',
  'kz-loader.c',
  'kz-match.c',
  'kz-mine-game.c',
  'kz-session.c',
  'kz-statistics.c',
  'kz-store.c',
  'kz-thinker.c',
  dependencies: engine_dep,
)
model_dep = declare_dependency(
  link_with: model_lib,
  include_directories: '.',
  dependencies: engine_dep,
)
