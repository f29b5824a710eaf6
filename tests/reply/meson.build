foreach name : ['reply']
  test(name, executable('test-' + name, 'test-' + name + '.c', kwargs: core_test),
       suite: 'core', kwargs: test_options)
endforeach
