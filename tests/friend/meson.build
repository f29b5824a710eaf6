friend_test = {'dependencies': [support_dep, friend_dep], 'link_whole': friend_lib}
foreach name : ['chaos', 'friendship', 'invitation']
  test('friend-' + name, executable('test-' + name, 'test-' + name + '.c', kwargs: friend_test),
       suite: 'friend', kwargs: test_options)
endforeach

if get_option('fuzzers')
  executable('fuzz-friend', 'fuzz-friend.c', dependencies: friend_dep, link_args: '-fsanitize=fuzzer')
endif
