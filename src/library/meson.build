library_deps = [formats_dep, dependency('sqlite3', version: '>= 3.35')]
library_lib = static_library('kz-library',
  'kz-archive.c',
  'kz-database.c',
  'kz-folder.c',
  'kz-kept-games.c',
  'kz-key-files.c',
  'kz-library.c',
  'kz-merge.c',
  'kz-notes.c',
  'kz-pending.c',
  'kz-repair.c',
  'kz-rescue.c',
  'kz-results.c',
  'kz-row.c',
  'kz-schema.c',
  'kz-upgrade.c',
  dependencies: library_deps,
)
library_dep = declare_dependency(
  link_with: library_lib,
  include_directories: '.',
  dependencies: library_deps,
)
