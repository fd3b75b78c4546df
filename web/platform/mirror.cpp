#include "platform/mirror.hpp"

namespace reversi {
namespace {

/// The fields of MirrorNode in shell/messages.d.ts. Those at their default are left out.
Json encode(const ui::MirrorNode& node, double zoom) {
  const ui::Element& element = node.element;
  const ui::Rect& rect = element.rect;
  std::vector<Json::Field> fields{
      {"id", node.id},
      {"parent", node.parent},
      {"after", node.after},
      {"role", element.role},
      {"label", element.label},
      {"rect", Json::array({rect.x * zoom, rect.y * zoom, rect.width * zoom, rect.height * zoom})}};
  if (!element.description.empty()) fields.emplace_back("description", element.description);
  if (!element.value.empty()) fields.emplace_back("value", element.value);
  if (element.checked.has_value()) fields.emplace_back("checked", *element.checked);
  if (element.current) fields.emplace_back("current", true);
  if (element.disabled) fields.emplace_back("disabled", true);
  if (!element.tabStop) fields.emplace_back("skipped", true);
  if (element.contentHeight > 0) fields.emplace_back("contentHeight", element.contentHeight * zoom);
  return Json::object(fields);
}

}  // namespace

Mirror::Changes Mirror::update(std::vector<ui::MirrorNode> nodes, float zoom) {
  const bool rescaled = std::exchange(zoom_, zoom) != zoom;
  ++updates_;
  Changes changes;
  for (ui::MirrorNode& node : nodes) {
    Entry& entry = nodes_[node.id];
    entry.lastSeen = updates_;
    if (entry.node == node && !rescaled) continue;
    changes.changed.push_back(encode(node, zoom));
    entry.node = std::move(node);
  }
  std::erase_if(nodes_, [&](const auto& known) {
    if (known.second.lastSeen == updates_) return false;
    changes.removed.emplace_back(known.first);
    return true;
  });
  return changes;
}

}  // namespace reversi
