rules_lib = static_library('kz-rules',
  'kz-kazuhasami.c',
  'kz-game-tree.c',
  'kz-outcome.c',
  'kz-position-text.c',
  'kz-position.c',
  'kz-record.c',
  'kz-reversi.c',
  'kz-rules.c',
  'kz-seat.c',
  dependencies: base_dep,
)
rules_dep = declare_dependency(link_with: rules_lib, include_directories: '.', dependencies: base_dep)
