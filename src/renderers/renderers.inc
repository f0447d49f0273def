// One line for each checker, in the order in which they are asked to claim a file.
// `CHECKER(x)` names `make_x_checker`.
CHECKER(html)
CHECKER(rust)
CHECKER(doxygen_xml)
CHECKER(sphinx)
CHECKER(doxygen)
CHECKER(markdown)
