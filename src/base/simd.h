// Picks a vector width at run time. The build compiles each *_kernel.c once for every level, with SIMD_LEVEL set.
// Such a file names what it exports SIMD_NAME(thing), its header says SIMD_DECLARE(Type, thing), and callers use
// SIMD_PICK(thing, level). Every level must give the same bits.
#pragma once

#include "base/error.h"

typedef enum SimdLevel { SIMD_BASELINE, SIMD_AVX2, SIMD_AVX512 } SimdLevel;

// The widest level that this processor runs.
SimdLevel simd_supported(void);
// The widest level up to the one named `cap`: "baseline", "avx2", "avx512", or NULL or "" for no cap.
bool simd_choose(const char *cap, SimdLevel *level, Error *error);
const char *simd_name(SimdLevel level);

#define SIMD_JOIN(name, level) name##_##level
#define SIMD_EXPAND(name, level) SIMD_JOIN(name, level)
#define SIMD_NAME(name) SIMD_EXPAND(name, SIMD_LEVEL)
#define SIMD_DECLARE(Type, name) extern Type name##_baseline, name##_avx2, name##_avx512
#ifdef __x86_64__
#define SIMD_PICK(name, level)                                                                                         \
    ((level) == SIMD_AVX512 ? &name##_avx512 : (level) == SIMD_AVX2 ? &name##_avx2 : &name##_baseline)
#else
#define SIMD_PICK(name, level) ((void)(level), &name##_baseline)
#endif
