# The usual stress script: stress.sh ROUNDS PYTHON GENERATOR BRUTE SOLUTION
for ((seed = 0; seed < $1; seed++)); do
  "$2" "$3" "$seed" > input
  "$4" < input > expected
  "$5" < input > actual
  diff expected actual || exit 1
done
