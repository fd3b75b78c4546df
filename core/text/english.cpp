#include "text/catalogue.hpp"

namespace reversi {

const Catalogue& english() {
  static const Catalogue catalogue = [] {
    Catalogue merged;
    for (const char* part : {
#include "english.inc"
         }) {
      merged.add(part);
    }
    return merged;
  }();
  return catalogue;
}

}  // namespace reversi
