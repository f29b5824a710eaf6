foreach name : ['game', 'learning', 'match', 'session', 'side-games', 'thinker']
  test(name, executable('test-' + name, 'test-' + name + '.c', kwargs: model_test),
       suite: 'model', kwargs: test_options)
endforeach
