base_deps = [glib_dep, json_dep, math_dep, dependency('icu-uc'), dependency('icu-i18n')]
base_lib = static_library('kz-base',
  'kz-encoding.c',
  'kz-error.c',
  'kz-json.c',
  'kz-key-file.c',
  'kz-salvage.c',
  'kz-pattern.c',
  'kz-text.c',
  dependencies: base_deps,
)
base_dep = declare_dependency(link_with: base_lib, include_directories: '.', dependencies: base_deps)
