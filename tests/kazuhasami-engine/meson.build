foreach name : ['moves', 'solver', 'play', 'trainer']
  test('kazuhasami-' + name,
       executable('test-kazuhasami-' + name, 'test-' + name + '.c',
                  dependencies: [support_dep, engine_dep, kazuhasami_endings_dep],
                  link_whole: engine_lib),
       args: name == 'trainer' ? [kazuhasami_train] : [],
       suite: 'kazuhasami-engine', kwargs: test_options)
endforeach
