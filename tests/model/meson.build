foreach name : ['game', 'match', 'session']
  test(name, executable('test-' + name, 'test-' + name + '.c', kwargs: model_test),
       suite: 'model', kwargs: test_options)
endforeach
