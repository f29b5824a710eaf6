# The suite 'games' plays so many that the sanitizers would take minutes over it.
foreach name : ['deal', 'lines', 'puzzles', 'rating', 'series']
  test('engine-' + name,
       executable('test-engine-' + name, 'test-' + name + '.c', kwargs: engine_test),
       args: name == 'puzzles' ? [puzzle_miner] : [],
       suite: name == 'lines' ? 'engine' : ['engine', 'games'], kwargs: test_options)
endforeach
