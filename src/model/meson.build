model_deps = [chat_dep, engine_dep, formats_dep, games_dep]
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
  dependencies: model_deps,
)
model_dep = declare_dependency(
  link_with: model_lib,
  include_directories: '.',
  dependencies: model_deps,
)
