foreach name : ['moves', 'solver', 'play', 'trainer']
  test('reversi-' + name,
       executable('test-reversi-' + name, 'test-' + name + '.c',
                  dependencies: [support_dep, reversi_trainer_dep], link_whole: engine_lib),
       suite: 'reversi-engine', kwargs: test_options)
endforeach
