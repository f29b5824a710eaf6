foreach name : ['json', 'text']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: base_dep, link_whole: base_lib),
       suite: 'core', kwargs: test_options)
endforeach
