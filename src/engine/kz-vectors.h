#pragma once

#include <glib.h>

/* The engines' inner loops are compiled once for each of these. No loop adds floats across lanes,
 * so all give the same bits. */
typedef enum {
  KZ_VECTORS_PORTABLE,
  KZ_VECTORS_AVX2,
  KZ_VECTORS_AVX512,
} KzVectors;

/* For whatever a vectorized function calls, so that it is compiled for the same instructions. */
#define KZ_KERNEL static inline __attribute__ ((always_inline))

#ifdef __x86_64__
#define KZ_TARGET(features) __attribute__ ((target (features)))
#else
#define KZ_TARGET(features)
#endif

/* Defines `kernel`_for[], which holds a version of a KZ_KERNEL for each of KzVectors. */
#define KZ_VECTORIZE(kernel, parameters, ...)                                                      \
  static void kernel##_portable parameters                                                         \
  {                                                                                                \
    kernel (__VA_ARGS__);                                                                          \
  }                                                                                                \
  KZ_TARGET ("avx2,popcnt,bmi,bmi2") static void kernel##_avx2 parameters                          \
  {                                                                                                \
    kernel (__VA_ARGS__);                                                                          \
  }                                                                                                \
  KZ_TARGET ("avx512bw,avx512vl,popcnt,bmi,bmi2") static void kernel##_avx512 parameters           \
  {                                                                                                \
    kernel (__VA_ARGS__);                                                                          \
  }                                                                                                \
  static __typeof__ (kernel##_portable) *const kernel##_for[] = { kernel##_portable,               \
                                                                  kernel##_avx2, kernel##_avx512 }

static inline KzVectors
kz_vectors_best (void)
{
#ifdef __x86_64__
  if (!__builtin_cpu_supports ("bmi2"))
    return KZ_VECTORS_PORTABLE;
  if (__builtin_cpu_supports ("avx512bw") && __builtin_cpu_supports ("avx512vl"))
    return KZ_VECTORS_AVX512;
  if (__builtin_cpu_supports ("avx2"))
    return KZ_VECTORS_AVX2;
#endif
  return KZ_VECTORS_PORTABLE;
}
