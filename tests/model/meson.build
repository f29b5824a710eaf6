foreach name : ['game', 'match', 'session', 'side-games']
  test(name, executable('test-' + name, 'test-' + name + '.c', kwargs: model_test),
       suite: 'model', kwargs: test_options)
endforeach
