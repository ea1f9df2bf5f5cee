// What the game still has to do: windows to open, and routines that decide which windows come next.
#pragma once

#include "components/action.hpp"

namespace truthsayer::engine {

struct Game;

// A piece of sequencing that runs when it reaches the head of the agenda. It may schedule tasks and
// change the engine's memory, but not the table: the table changes only in steps, where the referee
// sees it. Define each at namespace scope; a save names it by its id.
class Routine {
 public:
  using Body = void (*)(Game& game, const Window& about);
  Routine(std::string_view id, Body body);

  std::string_view id() const { return id_; }
  void run(Game& game, const Window& about) const { body_(game, about); }
  static const Routine* find(std::string_view id);

 private:
  std::string_view id_;
  Body body_;
};

struct Task {
  const Routine* routine = nullptr;  // Null for a window.
  Window window;                     // For a routine, its arguments.
  TS_RECORD(Task, routine, window)
};

class Agenda {
 public:
  // Tasks run in the order in which one step or routine schedules them, before all older ones.
  // A decision with nobody in `waiting` waits for its subject, or with no subject for every seat.
  void open(const Window& window) { tasks_.insert(mark_, {nullptr, window}); }
  void then(const Routine& routine, const Window& about = {}) {
    tasks_.insert(mark_, {&routine, about});
  }
  // A decision for exactly these seats; nothing if there are none.
  void open_for(Factions seats, Window window) {
    window.waiting = seats;
    if (!seats.empty()) open(window);
  }

  // Drops this many tasks, the open window at the head first.
  void withdraw(std::size_t count) {
    for (; count > 0; --count) tasks_.pop_back();
    start_scheduling();
  }

  // The rest is for the step loop and for saves.
  using Tasks = List<Task, 96>;  // The head is at the back.
  Tasks& tasks() { return tasks_; }
  const Tasks& tasks() const { return tasks_; }
  void start_scheduling() { mark_ = tasks_.size(); }
  bool operator==(const Agenda& other) const { return tasks_ == other.tasks_; }

 private:
  Tasks tasks_;
  std::size_t mark_ = 0;
};

}  // namespace truthsayer::engine
