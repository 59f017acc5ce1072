---@meta
-- Sequences

---A running function, a tween, a job or a subscription.
---@class Sequence
---@field alive boolean False once it has ended or been cancelled.
local Sequence = {}

---Ends it. One that is running at this moment ends at its next wait.
function Sequence:cancel() end

---Makes it end when the actor does.
---@param actor Actor
---@return Sequence self
function Sequence:bind(actor) end

---Starts a sequence at once, and returns when that first waits.
---@param fn function
---@param ... any Passed to `fn`.
---@return Sequence
function run(fn, ...) end

---Starts a sequence that pausing and slowing do not affect, nor anything that it starts.
---@param fn function
---@param ... any
---@return Sequence
function run_always(fn, ...) end

---Starts a sequence later.
---@param ticks number
---@param fn function
---@param ... any
---@return Sequence
function after(ticks, fn, ...) end

---@class JobOptions
---@field priority? number Lower runs first; 0 by default. Below 0 runs before anything moves.
---@field always? boolean Run also while the scene is paused or slowed.

---Calls a function in every tick, after things have moved. It cannot wait.
---@param fn function
---@param options? JobOptions
---@return Sequence
function every_tick(fn, options) end

---Sleeps. Fractions carry over without drift. Nothing or 0 means until the next tick.
---@param ticks? number
function wait(ticks) end

---Asks `condition` now and in each tick, and returns its first true answer, or false after `limit` ticks.
---@param condition fun(): any
---@param limit? number
---@return any
function wait_until(condition, limit) end

---Waits until all have ended, and returns what the first one returned. A list will do too.
---@param ... Sequence|Sequence[]
---@return any ...
function wait_for(...) end

---Waits until one has ended, and returns that one.
---@param ... Sequence|Sequence[]
---@return Sequence
function wait_any(...) end

---Whole ticks since the scene began, on the running sequence's clock.
---@return integer
function now() end

---@class TweenGoals
---@field over number Ticks.
---@field ease? string "linear"; in_, out_ or in_out_ and quad, cubic, quart, sine, expo, circ, back, elastic, bounce.
---@field [string] number|string A field of the target, and the number or colour that it ends on.

---Moves fields of an actor, a bullet, a picture or a table to new values. An actor's tween ends with it.
---@param target Actor|Bullet|Picture|Arrow|table
---@param goals TweenGoals
---@return Sequence
function tween(target, goals) end

signal = {}

---Runs `fn` as a sequence each time the signal is emitted in this scene.
---@param name string
---@param fn function
---@return Sequence subscription
function signal.on(name, fn) end

---Waits for the signal, and returns its values.
---@param name string
---@return any ...
function signal.wait(name) end

---Runs the subscribers and the waiting sequences at once, in the order in which they began to listen.
---@param name string
---@param ... any
function signal.emit(name, ...) end
