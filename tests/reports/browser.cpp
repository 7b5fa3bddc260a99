// Chromium reads commands from descriptor 3 and answers on 4. Each message is JSON that ends in a NUL.
#include "tests/reports/browser.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>

namespace ripple {
namespace {

std::string matches_of(const std::string& query) {
  return fmt::format("all({})", nlohmann::json(query).dump());
}

}  // namespace

Browser::Browser(const std::string& folder) {
  const std::string command = fmt::format(
      "cd '{}' && HOME=$PWD exec chromium --headless {} --disable-gpu --disable-quic --no-first-run "
      "--disable-background-networking --disable-component-update --disable-sync "
      "--user-data-dir=$PWD/profile "
      "--remote-debugging-pipe 3<&0 4<&0 </dev/null >chromium.log 2>&1",
      folder, geteuid() == 0 ? "--no-sandbox" : "");
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0 || (process_ = fork()) < 0)
    throw std::runtime_error("cannot start chromium");
  if (process_ == 0) {
    dup2(ends[1], STDIN_FILENO);
    execlp("bash", "bash", "-c", command.c_str(), nullptr);
    _exit(1);
  }
  close(ends[1]);
  socket_ = ends[0];
  const timeval patience{.tv_sec = 120, .tv_usec = 0};
  setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);

  const nlohmann::json tab = call("Target.createTarget", {{"url", "about:blank"}}).at("targetId");
  session_ = call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}}).at("sessionId");
  call("Page.enable");
  call("Runtime.enable");
  resize(1280, 800);
}

Browser::~Browser() {
  close(socket_);
  kill(process_, SIGTERM);
  waitpid(process_, nullptr, 0);
}

nlohmann::json Browser::receive() {
  std::array<char, 1 << 16> buffer{};
  while (unread_.find('\0') == std::string::npos) {
    const ssize_t size = recv(socket_, buffer.data(), buffer.size(), 0);
    if (size <= 0) throw std::runtime_error("chromium does not answer");
    unread_.append(buffer.data(), static_cast<std::size_t>(size));
  }
  const std::size_t end = unread_.find('\0');
  nlohmann::json message = nlohmann::json::parse(unread_.substr(0, end));
  unread_.erase(0, end + 1);
  const std::string event = message.value("method", "");
  if (event == "Page.loadEventFired") has_loaded_ = true;
  if (event == "Runtime.exceptionThrown") ADD_FAILURE() << "The page has an error: " << message.at("params");
  return message;
}

nlohmann::json Browser::call(const std::string& method, const nlohmann::json& parameters) {
  nlohmann::json request{{"id", ++last_call_}, {"method", method}, {"params", parameters}};
  if (!session_.empty()) request["sessionId"] = session_;
  const std::string bytes = request.dump() + '\0';
  if (send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) != std::ssize(bytes))
    throw std::runtime_error("chromium has ended");
  nlohmann::json message = receive();
  while (message.value("id", 0) != last_call_) message = receive();
  if (message.contains("error") || message.at("result").contains("exceptionDetails"))
    throw std::runtime_error(fmt::format("{} gave {}", request.dump(), message.dump()));
  return message.at("result");
}

void Browser::load(const std::string& method, const nlohmann::json& parameters) {
  has_loaded_ = false;
  call(method, parameters);
  while (!has_loaded_) receive();
}

void Browser::open(const std::string& address) {
  load("Page.navigate", {{"url", "about:blank"}});
  load("Page.navigate", {{"url", address}});
}

void Browser::reload() { load("Page.reload", nlohmann::json::object()); }

void Browser::back() {
  evaluate(
      "new Promise((done) => { addEventListener('popstate', () => done(), {once: true}); history.back(); })");
}

void Browser::resize(int width, int height) {
  call("Emulation.setDeviceMetricsOverride",
       {{"width", width}, {"height", height}, {"deviceScaleFactor", 1}, {"mobile", false}});
}

void Browser::click(const std::string& query) {
  nlohmann::json mouse = evaluate("const target = " + matches_of(query) + R"([0];
    target.scrollIntoView({block: 'center'});
    const box = target.getClientRects()[0];
    ({x: box.x + box.width / 2, y: box.y + box.height / 2, button: 'left', clickCount: 1}))");
  for (const char* type : {"mousePressed", "mouseReleased"}) {
    mouse["type"] = type;
    call("Input.dispatchMouseEvent", mouse);
  }
}

void Browser::type(const std::string& query, const std::string& text) {
  click(query);
  call("Input.insertText", {{"text", text}});
}

std::vector<std::string> Browser::texts(const std::string& query) {
  return evaluate(matches_of(query) + R"(.filter((match) => match.getClientRects().length > 0)
    .map((match) => match.innerText.replace(/\s+/g, ' ').trim()))");
}

std::string Browser::text(const std::string& query) { return fmt::to_string(fmt::join(texts(query), " ")); }

bool Browser::shows(const std::string& query) {
  return evaluate("const box = " + matches_of(query) + R"([0].getBoundingClientRect();
    box.height > 0 && box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth)");
}

nlohmann::json Browser::evaluate(const std::string& script) {
  const std::string block =
      "{ const all = (query) => [...document.querySelectorAll(query)]; " + script + " }";
  return call("Runtime.evaluate", {{"expression", block}, {"returnByValue", true}, {"awaitPromise", true}})
      .at("result")
      .value("value", nlohmann::json());
}

}  // namespace ripple
