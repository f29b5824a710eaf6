remote_deps = [chat_dep, dependency('gio-unix-2.0'), dependency('libsoup-3.0', version: '>= 3.2')]
remote_lib = static_library('kz-remote',
  'kz-address.c',
  'kz-client.c',
  'kz-completion.c',
  'kz-failure.c',
  'kz-inquiry.c',
  'kz-line-reader.c',
  'kz-link.c',
  'kz-mcp.c',
  'kz-model-list.c',
  c_args: version_arg,
  dependencies: remote_deps,
)
remote_dep = declare_dependency(link_with: remote_lib, include_directories: '.', dependencies: remote_deps)
