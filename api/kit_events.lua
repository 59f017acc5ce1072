---@meta
-- The globals of the kit's events, which their own files describe.

click_to_walk = require "kit.click_to_walk"
coop = require "kit.coop"
cutscene = require "kit.cutscene"
events = require "kit.events"
heroes = require "kit.heroes"
hotseat = require "kit.hotseat"
machine = require "kit.machine"
pages = require "kit.pages"
possession = require "kit.possession"
schedule = require "kit.schedule"
