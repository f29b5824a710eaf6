reversi_trainer_lib = static_library(
  'kz-reversi-trainer',
  'kz-reversi-gtp.c',
  'kz-reversi-learner.c',
  'kz-reversi-problems.c',
  'kz-reversi-self-play.c',
  dependencies: engine_dep,
)
reversi_trainer_dep = declare_dependency(
  link_with: reversi_trainer_lib,
  include_directories: '.',
  dependencies: engine_dep,
)

foreach name : ['kz-reversi-bench', 'kz-reversi-train']
  executable(name, name + '.c', dependencies: reversi_trainer_dep)
endforeach
