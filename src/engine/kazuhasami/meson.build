engine_sources += files(
  'kz-bounds.c',
  'kz-ending-proof.c',
  'kz-ends.c',
  'kz-judge.c',
  'kz-kazuhasami-engine.c',
  'kz-kept-tree.c',
  'kz-last-moves.c',
  'kz-nodes.c',
  'kz-ordering.c',
  'kz-owners.c',
  'kz-policy.c',
  'kz-proof.c',
  'kz-shipped-net.c',
  'kz-sliced.c',
  'kz-solver.c',
  'kz-state.c',
  'kz-survey.c',
  'kz-tree.c',
  'kz-weak-play.c',
)
engine_sources += gnome.compile_resources('kz-kazuhasami-resources', 'kazuhasami.gresource.xml',
                                          c_name: 'kz_kazuhasami')

# A sanitizer keeps these loops from being vectorised, and takes minutes to compile them.
kernel_args = get_option('sanitize_kernels') ? [] : ['-fno-sanitize=all', '-O3']
engine_parts += static_library('kz-net', 'kz-features.c', 'kz-net.c',
  c_args: kernel_args,
  include_directories: '..',
  dependencies: [rules_dep, gio_dep],
  override_options: engine_options,
)

# See kz-playout.h. The instructions are those that kz_vectors_best () looks for.
playouts = {'portable': ['-DKZ_WORDS=4']}
if host_machine.cpu_family() == 'x86_64'
  bit_args = ['-mpopcnt', '-mbmi', '-mbmi2']
  playouts += {
    'avx2': ['-DKZ_WORDS=8', '-mavx2', bit_args],
    'avx512': ['-DKZ_WORDS=16', '-mavx512bw', '-mavx512vl', bit_args],
  }
endif
foreach name, args : playouts
  engine_parts += static_library('kz-playout-' + name, 'kz-lanes.c', 'kz-playout.c',
    c_args: ['-DKZ_SUFFIX=_' + name, args, kernel_args],
    include_directories: '..',
    dependencies: rules_dep,
    override_options: engine_options,
  )
endforeach
