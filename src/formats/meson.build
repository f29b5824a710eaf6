formats_deps = [rules_dep, gio_dep]
formats_lib = static_library('kz-formats',
  'kz-diagram.c',
  'kz-entry.c',
  'kz-export.c',
  'kz-json-games.c',
  'kz-layout.c',
  'kz-move-list.c',
  'kz-pgn.c',
  'kz-positions.c',
  'kz-reader.c',
  'kz-saved-game.c',
  'kz-sgf.c',
  'kz-transcript-words.c',
  'kz-transcript.c',
  'kz-wthor.c',
  dependencies: formats_deps,
)
formats_dep = declare_dependency(link_with: formats_lib, include_directories: '.', dependencies: formats_deps)
