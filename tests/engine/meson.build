foreach name : ['deal', 'lines', 'puzzles', 'rating', 'reason', 'series']
  test('engine-' + name,
       executable('test-engine-' + name, 'test-' + name + '.c', kwargs: engine_test),
       args: name == 'puzzles' ? [puzzle_miner] : [],
       suite: 'engine', kwargs: test_options)
endforeach
