-- The README is made from index.ipynb but lies one folder up, so its relative links need "nbs/".
local function from_root(path)
  return (path:match("^%a+:") or path:match("^#")) and path or "nbs/" .. path
end

if FORMAT:match("html") then return {} end
return {{
  Link = function(link) link.target = from_root(link.target); return link end,
  Image = function(image) image.src = from_root(image.src); return image end,
}}
