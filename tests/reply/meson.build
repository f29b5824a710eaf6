foreach name : ['chat', 'reply']
  test(name, executable('test-' + name, 'test-' + name + '.c', kwargs: core_test),
       suite: 'core', kwargs: test_options)
endforeach

executable('bench-reply', 'bench-reply.c', dependencies: core_dep)

if get_option('fuzzers')
  executable('fuzz-reply', 'fuzz-reply.c', dependencies: core_dep,
             link_args: '-fsanitize=fuzzer')
endif
