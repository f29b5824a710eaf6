formats_lib = static_library('kz-formats',
  'kz-entry.c',
  'kz-move-list.c',
  'kz-pgn.c',
  'kz-reader.c',
  'kz-saved-game.c',
  'kz-sgf.c',
  'kz-transcript-words.c',
  'kz-transcript.c',
  dependencies: rules_dep,
)
formats_dep = declare_dependency(link_with: formats_lib, include_directories: '.', dependencies: rules_dep)
