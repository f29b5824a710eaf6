engine_sources += files(
  'kz-bounds.c',
  'kz-ends.c',
  'kz-features.c',
  'kz-glance.c',
  'kz-judge.c',
  'kz-kazuhasami-engine.c',
  'kz-last-moves.c',
  'kz-net.c',
  'kz-nodes.c',
  'kz-ordering.c',
  'kz-policy.c',
  'kz-shipped-net.c',
  'kz-sliced.c',
  'kz-solver.c',
  'kz-state.c',
  'kz-survey.c',
  'kz-tree.c',
)
engine_sources += gnome.compile_resources('kz-kazuhasami-resources', 'kazuhasami.gresource.xml',
                                          c_name: 'kz_kazuhasami')

# See kz-playout.h. The instructions are those that kz_vectors_best () looks for.
playouts = {'portable': ['-DKZ_WORDS=4']}
if host_machine.cpu_family() == 'x86_64'
  bit_args = ['-mpopcnt', '-mbmi', '-mbmi2']
  playouts += {
    'avx2': ['-DKZ_WORDS=8', '-mavx2', bit_args],
    'avx512': ['-DKZ_WORDS=16', '-mavx512bw', '-mavx512vl', bit_args],
  }
endif
# No input reaches this code, and clang takes many minutes to instrument it.
unfuzzed = get_option('fuzzers') ? ['-fno-sanitize=all'] : []
foreach name, args : playouts
  engine_parts += static_library('kz-playout-' + name, 'kz-lanes.c', 'kz-playout.c',
    c_args: ['-DKZ_SUFFIX=_' + name, args, unfuzzed],
    include_directories: '..',
    dependencies: rules_dep,
    override_options: engine_options,
  )
endforeach
