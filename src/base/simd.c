#include "base/simd.h"

#include <string.h>

static const char *const NAMES[] = {"baseline", "avx2", "avx512"};

SimdLevel simd_supported(void) {
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) return SIMD_BASELINE;
    bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                  __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
    return avx512 ? SIMD_AVX512 : SIMD_AVX2;
#else
    return SIMD_BASELINE;
#endif
}

bool simd_choose(const char *cap, SimdLevel *level, Error *error) {
    *level = simd_supported();
    if (!cap || !*cap) return true;
    for (SimdLevel named = SIMD_BASELINE; named <= SIMD_AVX512; named++) {
        if (strcmp(cap, NAMES[named]) != 0) continue;
        *level = MIN(*level, named);
        return true;
    }
    return error_set(error, "RONDEL_SIMD is '%s', but must be baseline, avx2 or avx512", cap);
}

const char *simd_name(SimdLevel level) {
    return NAMES[level];
}
