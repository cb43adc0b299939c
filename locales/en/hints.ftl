hint-plain = Judged by rule of thumb, without simulating the deal.
