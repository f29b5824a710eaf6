# Without errno, a square root can be a vector instruction.
kazuhasami_train = executable(
  'kz-kazuhasami-train',
  'kz-gradient.c',
  'kz-kazuhasami-train.c',
  'kz-selfplay.c',
  c_args: '-fno-math-errno',
  dependencies: engine_dep,
)

kazuhasami_endings_dep = declare_dependency(
  link_with: static_library('kz-endings', 'kz-endings.c', dependencies: rules_dep),
  include_directories: '.',
)

executable('kz-kazuhasami-bench', 'kz-kazuhasami-bench.c',
           dependencies: [engine_dep, kazuhasami_endings_dep])
