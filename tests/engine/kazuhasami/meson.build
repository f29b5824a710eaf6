foreach name : ['moves', 'solver', 'play', 'nodes', 'memory', 'gradient', 'trainer']
  test('kazuhasami-' + name,
       executable('test-kazuhasami-' + name, 'test-' + name + '.c',
                  dependencies: [support_dep, kazuhasami_learning_dep, kazuhasami_endings_dep],
                  link_whole: engine_lib),
       args: name == 'trainer' ? [kazuhasami_train] : [],
       suite: ['kazuhasami-engine'] + (name in ['nodes', 'trainer'] ? ['games'] : []),
       kwargs: test_options)
endforeach
