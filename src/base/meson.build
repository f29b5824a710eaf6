base_lib = static_library('kz-base',
  'kz-error.c',
  'kz-key-file.c',
  'kz-salvage.c',
  'kz-pattern.c',
  'kz-text.c',
  dependencies: [glib_dep, math_dep],
)
base_dep = declare_dependency(link_with: base_lib, include_directories: '.', dependencies: [glib_dep, math_dep])
