friend_deps = [formats_dep, remote_dep, dependency('gnutls', version: '>= 3.6.13'), dependency('hogweed')]
friend_lib = static_library('kz-friend',
  'kz-friends.c',
  'kz-friendship-file.c',
  'kz-friendship-mail.c',
  'kz-friendship.c',
  'kz-invitation.c',
  'kz-letter.c',
  'kz-relay.c',
  'kz-seal.c',
  c_args: version_arg,
  dependencies: friend_deps,
)
friend_dep = declare_dependency(link_with: friend_lib, include_directories: '.', dependencies: friend_deps)
