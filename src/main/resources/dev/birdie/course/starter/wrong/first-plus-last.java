int f(int[]a){return a[0]+a[a.length-1];}
