library_deps = [formats_dep, dependency('sqlite3', version: '>= 3.35')]
library_lib = static_library('kz-library',
  'kz-database.c',
  'kz-import.c',
  'kz-kept-games.c',
  'kz-library.c',
  'kz-results.c',
  dependencies: library_deps,
)
library_dep = declare_dependency(
  link_with: library_lib,
  include_directories: '.',
  dependencies: library_deps,
)
