---@meta
-- Time, light and weather

---A time of day: hours from 0 to 24, such as 18.5, or a text such as "18:30".
---@alias TimeOfDay number|string

---@class ClockOptions
---@field day? integer From 1.
---@field time? TimeOfDay The hours since midnight, with their fraction.
---@field hour? TimeOfDay Setting it goes to the start of that hour.
---@field minute? integer
---@field speed? number The game's minutes in a second of play. 0 at first.
---@field dawn? TimeOfDay When it is half light. 6 at first.
---@field dusk? TimeOfDay When it is half dark. 19 at first.

---The game's clock, which stands at noon of day 1 until it is set. All but `darkness` and `text` can be assigned.
---@class clock
---@field day integer
---@field time number
---@field hour integer
---@field minute integer
---@field speed number
---@field dawn number
---@field dusk number
---@field darkness number From 0 by day to 1 by night.
---@field text string Such as "08:05".
clock = {}

---Sets several of the clock's fields at once.
---@param options ClockOptions
function clock.set(options) end

---Moves the clock forward to when it is next that time, as sleeping at an inn does.
---@param time TimeOfDay
function clock.skip_to(time) end

---Whether it is at or after one time and before another. The span may cross midnight.
---@param from TimeOfDay
---@param to TimeOfDay
---@return boolean
function clock.between(from, to) end

---Waits until the clock next reaches or passes that time.
---@param time TimeOfDay
function clock.wait_until(time) end

---Runs a function each time that the clock reaches or passes that time, until the handle is cancelled.
---@param time TimeOfDay
---@param fn function
---@return Sequence
function clock.on(time, fn) end

---Replaces the ambient colours of the day, which blend from each to the next. `nil` restores the built-in ones.
---@param colors? table<TimeOfDay, Color>
function clock.colors(colors) end

lights = {}

---@class LightOptions
---@field on? Actor It moves with this actor, and is gone with it.
---@field x? number In the world, or from the actor's centre.
---@field y? number
---@field radius? number 64 unless given, and at most 512.
---@field color? Color What white looks like at its centre. Warm unless given.
---@field strength? number From 0 to 4. Above 1 it stays bright farther out.
---@field flicker? number From 0 to 1: how far its strength dips.
---@field glow? number From 0 to 1: the haze of its colour in the air. 0.15 unless given.
---@field cone? number Its width in degrees.
---@field angle? number Where the cone points. Without one it follows its actor.
---@field shadows? boolean False shines through walls.
---@field above? integer Levels above the ground. It shines over walls no higher than that.
---@field at_night? boolean It comes on at dusk.
---@field visible? boolean False switches it off.

---Each field can be read, assigned and tweened.
---@class Light: LightOptions
---@field alive boolean
local Light = {}

---Puts it out for good.
function Light:remove() end

---Adds a light to the scene.
---@param options? LightOptions
---@return Light
function lights.add(options) end

---The scene's lights, or those on one actor.
---@param on? Actor
---@return Light[]
function lights.all(on) end

---How bright it is at a place, or where an actor stands: from 0 to 1.
---@param place Actor|Bullet|{ x: number, y: number }|number
---@param y? number When `place` is an x.
---@return number
function lights.at(place, y) end

---@class AmbientOptions
---@field over? number Ticks in which it fades to that.

---Fixes this scene's ambient colour, or with "clock" lets it follow the hour, map or none. Returns how it is now.
---@param color? Color|"clock"
---@param options? AmbientOptions
---@return string color
---@return number darkness
function lights.ambient(color, options) end

weather = {}

---@alias WeatherKind "clear"|"rain"|"storm"|"snow"|"fog"|"leaves"|"fireflies"

---@class WeatherOptions
---@field strength? number From 0 to 4. 1 unless given.
---@field wind? number Pixels a tick to the right, from -8 to 8.
---@field speed? number How fast it falls, from -4 to 4 times the usual. Below 0 it rises.
---@field color? Color
---@field sprite? string Shown in place of each drop, flake or leaf.
---@field lightning? boolean Only a storm has it unless told.
---@field over? number Ticks in which it takes over.
---@field keep? boolean The weather that is there already goes on too.

---Sets the weather outdoors, which carries on from scene to scene.
---@param kind WeatherKind
---@param options? WeatherOptions
function weather.set(kind, options) end

---Gives this scene weather of its own, such as "clear" indoors. With no kind it has that of the outdoors again.
---@param kind? WeatherKind
---@param options? WeatherOptions
function weather.here(kind, options) end

---The weather in this scene, and the strength that it has reached.
---@return WeatherKind kind
---@return number strength
function weather.current() end

---The same for the outdoors, wherever this scene is.
---@return WeatherKind kind
---@return number strength
function weather.outdoors() end

---Waits for the next flash in this scene, so that thunder can follow it.
function weather.wait_for_lightning() end
