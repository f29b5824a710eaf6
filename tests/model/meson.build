foreach name : ['game', 'learning', 'match', 'players', 'practice', 'session', 'side-games', 'thinker']
  test(name, executable('test-' + name, 'test-' + name + '.c', kwargs: model_test),
       suite: 'model', depends: schemas, kwargs: test_options)
endforeach
