# Without errno, a square root can be a vector instruction.
learning = {'c_args': '-fno-math-errno', 'override_options': engine_options}
kazuhasami_learning_dep = declare_dependency(
  link_with: static_library('kz-learning', 'kz-gradient.c', 'kz-selfplay.c',
                            dependencies: engine_dep, kwargs: learning),
  include_directories: '.',
  dependencies: engine_dep,
)
kazuhasami_train = executable('kz-kazuhasami-train', 'kz-kazuhasami-train.c',
                              dependencies: kazuhasami_learning_dep, kwargs: learning)

kazuhasami_endings_dep = declare_dependency(
  link_with: static_library('kz-endings', 'kz-endings.c', dependencies: rules_dep),
  include_directories: '.',
)

executable('kz-kazuhasami-bench', 'kz-kazuhasami-bench.c',
           dependencies: [engine_dep, kazuhasami_endings_dep])

executable('kz-memory-match', '../kz-memory-match.c', dependencies: engine_dep)

puzzle_miner = executable('kz-puzzle-miner', 'kz-puzzle-measure.c', 'kz-puzzle-miner.c',
                          'kz-puzzle-pose.c', dependencies: review_dep)
executable('kz-strategy', 'kz-strategy.c', dependencies: engine_dep)
