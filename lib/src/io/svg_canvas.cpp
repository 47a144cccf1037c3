#include <fmt/core.h>

#include <array>

#include "io/canvas.hpp"

namespace lightsout {
namespace {

// Anything but printable ASCII becomes '?', as in a PNG, so the file is well-formed whatever it is
// given.
std::string escaped(std::string_view words) {
  std::string result;
  for (const char c : words) {
    if (c == '<' || c == '>' || c == '&') {
      result += fmt::format("&#{};", static_cast<int>(c));
    } else {
      result += c >= ' ' && c <= '~' ? c : '?';
    }
  }
  return result;
}

class SvgCanvas final : public Canvas {
 public:
  explicit SvgCanvas(Point size)
      : svg_(fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:g}" height="{1:g}" )"
                         R"(viewBox="0 0 {0:g} {1:g}" font-family="sans-serif" font-size="16">)"
                         "\n"
                         R"(<rect width="{0:g}" height="{1:g}" fill="#ffffff"/>)"
                         "\n",
                         size.x, size.y)) {}

  void box(Point corner, Point size, Color color) override {
    add(fmt::format(R"(<rect x="{:g}" y="{:g}" width="{:g}" height="{:g}" fill="#{:06x}" )"
                    R"(shape-rendering="crispEdges"/>)",
                    corner.x, corner.y, size.x, size.y, color));
  }

  void line(Point from, Point to, Color color) override {
    add(fmt::format(R"(<path d="M{:g} {:g}L{:g} {:g}" stroke="#{:06x}"/>)", from.x, from.y, to.x,
                    to.y, color));
  }

  void dot(Point centre, double radius, Color color) override {
    add(fmt::format(R"(<circle cx="{:g}" cy="{:g}" r="{:g}" fill="#{:06x}"/>)", centre.x, centre.y,
                    radius, color));
  }

  void text(Point at, std::string_view words, Anchor anchor, Color color, bool upright) override {
    constexpr std::array anchors{"start", "middle", "end"};
    add(fmt::format(
        R"svg(<text transform="translate({:g} {:g}){}" y="5.5" text-anchor="{}" fill="#{:06x}">{}</text>)svg",
        at.x, at.y, upright ? " rotate(-90)" : "", anchors.at(static_cast<std::size_t>(anchor)),
        color, escaped(words)));
  }

  std::string finish() override { return std::move(svg_) + "</svg>\n"; }

 private:
  void add(std::string_view element) { svg_.append(element) += '\n'; }

  std::string svg_;
};

}  // namespace

std::unique_ptr<Canvas> svg_canvas(Point size) { return std::make_unique<SvgCanvas>(size); }

}  // namespace lightsout
