# AVX2 is on by default when the machine that builds has it. Turn it off for a program that must run on any x86-64.
set(has_avx2 OFF)
if(NOT CMAKE_CROSSCOMPILING AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  include(CheckCXXSourceRuns)
  check_cxx_source_runs("int main() { return !(__builtin_cpu_supports(\"avx2\") && __builtin_cpu_supports(\"bmi2\")); }"
                        REVERSI_HOST_HAS_AVX2)
  if(REVERSI_HOST_HAS_AVX2)
    set(has_avx2 ON)
  endif()
endif()
option(REVERSI_AVX2 "Use AVX2 and BMI2 instructions, for a faster engine" ${has_avx2})
