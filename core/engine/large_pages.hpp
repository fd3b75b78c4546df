#pragma once

#include <cstddef>
#include <new>
#include <vector>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace reversi {

/// Asks the system for large pages, where it has them. Megabytes that are read at random otherwise spend much of their
/// time in finding the page.
template <typename T>
struct LargePageAllocator {
  using value_type = T;

  LargePageAllocator() = default;
  template <typename Other>
  explicit LargePageAllocator(const LargePageAllocator<Other>&) {}

  bool operator==(const LargePageAllocator&) const = default;

  T* allocate(std::size_t count) {
    const std::size_t bytes = (count * sizeof(T) + kPageBytes - 1) / kPageBytes * kPageBytes;
    void* memory = ::operator new(bytes, std::align_val_t{kPageBytes});
#ifdef __linux__
    madvise(memory, bytes, MADV_HUGEPAGE);
#endif
    return static_cast<T*>(memory);
  }
  void deallocate(T* memory, std::size_t) { ::operator delete(memory, std::align_val_t{kPageBytes}); }

 private:
#ifdef __linux__
  static constexpr std::size_t kPageBytes = std::size_t{2} << 20;
#else
  static constexpr std::size_t kPageBytes = 64;
#endif
};

template <typename T>
using LargeVector = std::vector<T, LargePageAllocator<T>>;

}  // namespace reversi
