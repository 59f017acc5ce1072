require "love_conf"
