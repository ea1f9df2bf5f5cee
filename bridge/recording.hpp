// Reads a "truthsayer-recording" of Quintine/Dune, of version 1 or 2, as whole states.
#pragma once

#include "formats/files.hpp"
#include "formats/json.hpp"

namespace truthsayer::bridge {

#define TS_RECORDED(X) \
  X(Staged, "staged")       /* A start, or a position that does not follow from the last. */ \
  X(Accepted, "accepted")   /* A seat's action. */ \
  X(Refused, "refused")     /* The same; the game is as before. */ \
  X(Automatic, "automatic") /* The engine went on by itself. */
TS_IDS(Recorded, TS_RECORDED)

struct RecordedStep {
  int step = 0;
  Recorded kind = Recorded::Staged;
  Field game;  // After the step.
  std::optional<Field>
      views;  // By seat id, if the step has them. One that could not be made is null.
  std::string seat;
  std::optional<Field> action;  // Version 1 has one only if its `event` spells it out.
  std::string refusal;          // The engine's reason.
  std::string event;            // The step on one line, for messages.
};

bool is_recording(const Field& header);

class RecordingReader {
 public:
  // `header` is the line that was last taken from `lines`.
  RecordingReader(const Field& header, LineReader& lines);

  int version() const { return version_; }
  // Nothing at the end. After an InputError it may be called again: it goes on at the next whole
  // state, or ends if the file itself is at fault.
  std::optional<RecordedStep> next();

 private:
  RecordedStep whole_state(const Field& line);
  RecordedStep change(const Field& line);

  LineReader& lines_;
  int version_;
  bool ended_ = false;
  bool lost_ = false;  // A line was unreadable, so the state is unknown.
  std::optional<Field> game_;
  std::optional<Field> views_;
  std::size_t copied_ = 0;  // Bytes that patches have copied since the last whole state.
};

}  // namespace truthsayer::bridge
