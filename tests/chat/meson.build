foreach name : ['chat', 'reply']
  test(name, executable('test-' + name, 'test-' + name + '.c', kwargs: chat_test),
       suite: name == 'chat' ? ['core', 'games'] : 'core', kwargs: test_options)
endforeach

executable('bench-reply', 'bench-reply.c', dependencies: chat_dep)

if get_option('fuzzers')
  executable('fuzz-reply', 'fuzz-reply.c', dependencies: chat_dep,
             link_args: '-fsanitize=fuzzer')
endif
